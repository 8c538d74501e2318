id: tawfiq-al-hakim
name:
  ar: توفيق الحكيم
  en: Tawfiq al-Hakim
  translit: Tawfīq al-Ḥakīm
born: 1316
died: 1407
prominence: 4
fields:
  - litterateur
regions:
  - egypt
ids:
  tdv: tevfik-el-hakim
sources:
  - work: takmila
    at: "106"
    for:
      - name
      - born
      - died
  - work: tdv
    at: tevfik-el-hakim
    for:
      - name
review:
  status: model-labelled
