id: tawfiq-al-hakim
name:
  ar: توفيق الحكيم
  en: Tawfiq al-Hakim
  translit: Tawfīq al-Ḥakīm
died: 1407
prominence: 4
regions:
  - egypt
review:
  status: model-labelled
