id: imad-faqih-al-kirmani
name:
  ar: عماد فقيه الكرماني
  en: Imad Faqih al-Kirmani
  translit: ʻImād Faqīh al-Kirmānī
died: 773
prominence: 2
fields:
  - poet
  - sufi
regions:
  - iran
aliases:
  ism:
    - علي
  laqab:
    - عماد الدين
ids:
  tdv: imad-i-fakih
sources:
  - work: tdv
    at: imad-i-fakih
    for:
      - name
      - died
  - work: fihrist
    at: person_7256639
    for:
      - name
review:
  status: model-labelled
