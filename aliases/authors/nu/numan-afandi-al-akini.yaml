id: numan-afandi-al-akini
name:
  ar: نعمان أفندي الأكيني
  en: Nu'man Afandi al-Akini
  translit: Nuʻmān Afandī al-Akīnī
died: after 1168
prominence: 2
fields:
  - mathematician
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Eğinli Nûman Efendi
ids:
  tdv: numan-efendi-eginli
sources:
  - work: tdv
    at: numan-efendi-eginli
    for:
      - name
review:
  status: model-labelled
