id: husayn-ahmad-al-madani
name:
  ar: حسين أحمد المدني
  en: Husayn Ahmad al-Madani
  translit: Ḥusayn Aḥmad al-Madanī
born: 1296
died: 1377
prominence: 3
school: hanafi
fields:
  - traditionist
regions:
  - south-asia
ids:
  tdv: medeni-huseyin-ahmed
sources:
  - work: tdv
    at: medeni-huseyin-ahmed
    for:
      - name
review:
  status: model-labelled
