id: mulla-shah-al-badakhshi
name:
  ar: ملا شاه البدخشي
  en: Mulla Shah al-Badakhshi
  translit: Mullā Shāh al-Badakhshī
died: about 1071
prominence: 2
fields:
  - sufi
  - poet
regions:
  - south-asia
aliases:
  ism:
    - شاه محمد
ids:
  tdv: bedahsi-sah-muhammed
sources:
  - work: tdv
    at: bedahsi-sah-muhammed
    for:
      - name
review:
  status: model-labelled
