id: said-ibn-said-al-fariqi
name:
  ar: سعيد بن سعيد الفارقي
  en: Sa'id ibn Sa'id al-Fariqi
  translit: Saʻīd ibn Saʻīd al-Fāriqī
died: 391
prominence: 1
fields:
  - grammarian
aliases:
  full:
    - سعيد بن سعيد
  kunya:
    - أبو القاسم
sources:
  - work: kahhala
    at: 4/224
    for:
      - name
      - died
  - work: hadiyya
    at: 1/390
    for:
      - name
      - died
review:
  status: model-labelled
