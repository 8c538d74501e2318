id: hakim-shah-al-qazwini
name:
  ar: حكيم شاه القزويني
  en: Hakim Shah al-Qazwini
  translit: Ḥakīm Shāh al-Qazwīnī
died: about 929
prominence: 2
fields:
  - physician
  - theologian
regions:
  - anatolia
aliases:
  full:
    - محمد بن مبارك
ids:
  tdv: hakim-sah-el-kazvini
sources:
  - work: tdv
    at: hakim-sah-el-kazvini
    for:
      - name
review:
  status: model-labelled
