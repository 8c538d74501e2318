id: mustafa-ibn-hamza-al-atahwi
name:
  ar: مصطفى بن حمزة الأطهوي
  en: Mustafa ibn Hamza al-Atahwi
  translit: Muṣṭafá ibn Ḥamzah al-Aṭahwī
died: after 1085
prominence: 2
fields:
  - grammarian
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن حمزة
  regional:
    - Adalı Şeyh Mustafa
ids:
  tdv: adali-seyh-mustafa
sources:
  - work: tdv
    at: adali-seyh-mustafa
    for:
      - name
review:
  status: model-labelled
