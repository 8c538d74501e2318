id: isam-al-din-al-uskudari
name:
  ar: عصام الدين الأسكداري
  en: Isam al-Din al-Uskudari
  translit: ʻIṣām al-Dīn al-Uskudārī
died: 1203
prominence: 2
school: hanafi
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن عبد الله بن سليم
  regional:
    - İsâmüddin Üsküdârî
ids:
  tdv: uskudari-isamuddin
sources:
  - work: kahhala
    at: 12/262
    for:
      - name
      - died
  - work: hadiyya
    at: 2/453
    for:
      - name
      - died
  - work: tdv
    at: uskudari-isamuddin
    for:
      - name
      - died
  - work: fihrist
    at: person_f4625
    for:
      - name
review:
  status: model-labelled
