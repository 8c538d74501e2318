id: ridwan-al-uqbi
name:
  ar: رضوان العقبي
  en: Ridwan al-Uqbi
  translit: Riḍwān al-ʻUqbī
died: 852
prominence: 1
school: shafii
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - رضوان بن محمد بن يوسف
  kunya:
    - أبو النعيم
  laqab:
    - زين الدين
ids:
  openiti: 0852AbuNucaymMustamli
sources:
  - work: kahhala
    at: 4/166
    for:
      - name
      - died
  - work: openiti
    at: 0852AbuNucaymMustamli
    for:
      - name
      - died
review:
  status: model-labelled
