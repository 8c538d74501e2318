id: ikhwan-al-safa
name:
  ar: إخوان الصفا
  en: Ikhwan al-Safa
  translit: Ikhwān al-Ṣafā
prominence: 3
fields:
  - philosopher
regions:
  - iraq
aliases:
  known-as:
    - إخوان الصفاء
    - إخوان الصفاء وخلان الوفاء
  exonym:
    - Brethren of Purity
ids:
  viaf: "149871335"
note: The pen name of a circle of writers in Iraq in the fourth century AH.
review:
  status: model-labelled
