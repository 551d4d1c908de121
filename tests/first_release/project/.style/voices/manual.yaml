name: manual
version: 1.0.0
description: Direct, calm, and plain, in sentences of about 11 words.

analysis_source:
  sample_size: 1447
  sample_count: 3
  confidence: 0.72

# Each from 0 to 1: up to 0.3 is low, and from 0.7 high.
tone:
  formality: 0.53
  confidence: 0.82
  warmth: 0.61
  energy: 0.32
  complexity: 0.27

vocabulary:
  prefer: [so, also, else]
  avoid: ['(pattern: Aphorism)']
  signature_phrases: []
  domain_terms: [profile, keys, Judge, marks, folder, sentence, Carpenter, outline, bracket, tone]

structure:
  sentence_length: short
  sentence_length_variance: medium
  paragraph_length: short
  paragraph_length_variance: medium
  sentence_variety: high
  use_lists: when-appropriate
  use_examples: frequently
  use_questions: rarely
  em_dash_usage: avoid
  serial_comma: usually

perspective:
  person: second
  voice: active
  tense: present

# What the samples hold. Frequencies are in 1,000 words; a score of 1 means no tells.
ai_tells_report:
  tells_found: 1
  em_dash_frequency: 0.0
  semicolon_frequency: 0.0
  ellipsis_characters: 0
  sentence_length_std_dev: 5.3
  paragraph_length_std_dev: 0.9
  banned_vocabulary_found: []
  banned_structures_found: [Aphorism (1x)]
  banned_transitions_found: []
  formatting_tells_found: []
  overall_human_score: 0.99

# What `prose check` holds a draft to. Delete a line to stop that.
measurements:
  sample_confidence: medium
  sentence_length_mean: 11.2
  sentence_length_std_dev: 5.3
  paragraph_length_mean: 2.66
  syllables_per_word: 1.32
  first_person_per_100_words: 0.0
  question_pct: 0.0
  exclamation_pct: 0.0
  em_dashes_per_1000_words: 0.0
  semicolons_per_1000_words: 0.0

# How often common words and marks occur, for `prose voice compare`. Not for editing.
fingerprint:
  version: 1
  scores: kklkgklllmllllmgmklllllxoltyjmoillnlooqpllllyptsls lkkkiqljkklipplktjlyklkikpmlpjljkykllllklsllljlkll
    kqlklylqllllmlllllmlilpjlkulllllklmmtjkmqklollllkl pkmlpklllrlnlnpbljmllkjllmllkutrvpkllkokkllkkkmlll
    mkjkkllollrtullkkikkklllnkklknlmktolllllpkllqwlllm kqpnlmllklllllmqqmlllqlklkllolnmklpilwmllllpjlllkl
    klljlqpklkldnlqkllklloloqiqlmkjlllllklnqlkmollplll lkklklmpfplkkgkjlmllnlogljllkkjjlkqprklpmlullllkll
    lqlspllmkllllklllllllmlklkkllmlkkkollkklolylllmlkj lklkkkklljikkllplmmjljlllllllmllplllllllmllmllkllo
    ollkllhkllkmiokplklllljvlllkkklllnllutlklklllkqkkl lkjllttlpljkllllljkllllkkkkkklmkpllmlklkkplluloqll
    lnqmplklikfollllnkjkkllkmpqjkslkkkoljkllllmnqmukpl lrmqlkllllllkllmllltpjldkllkklkkjlllmqmllkijkkllll
    olpmlllltllllkjkjklllklkloklqlkljjqokokkllllklppll illllllkkkllmlmillnkkllloillkmkklkkvtyupllkljklllp
    qkkjplvyolknlplqqllljllppkllrpmlklllkjjllplpllulml llklllllllollqkmkkjllltkmlkolpmlmllllkkjklqllljkkm
    mmlksllkkmnnskmllkllslsnxunllmfljllljktklnukkllinm klqlhliiqkklmlqlovollnllkllooowytturkljlpkplklnlmy
    lllmmlklllpllllllojlllllqtllllkllqmlilmllllklllqkk lklklllkllkpljjkkklllkmqllupmlllpjmrlllllllklllpkl
    llmkklpllllkklmkllllnllkllojlqkvlllllnlllmllmlknkm mllklpmmklkmqjilqlqllljmklkmlklllllpqlpopllllgkoll
    lkmklllklllmlommlkllqlljllllmkkllloklslvlljllljklo qtlnlqllllxillnllkkkqlkkmmlkllkykpnlllomfllnulkjmj
    kntllmpwlllplqbllpkhljrollukkljlamlgkkjkiltpllllkk mlllqlllqljlmtmlmlolllpnlkllmllhgjkjpgllkjkkklllkl
    jkklqlikilkkmlllmlklljjsllqqolqlloklklimljqklmlolm qelhlklpimqjktllplyjpqmgkilkmonollkvnlkxnlwtklkklq
    kmlmklmllmljll
