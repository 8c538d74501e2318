id: yusuf-haqiqi
name:
  ar: يوسف حقيقي
  en: Yusuf Haqiqi
  translit: Yūsuf Ḥaqīqī
died: about 893
prominence: 1
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Yûsuf Hakîkî
ids:
  tdv: yusuf-hakiki
sources:
  - work: tdv
    at: yusuf-hakiki
    for:
      - name
review:
  status: model-labelled
