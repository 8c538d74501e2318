id: amir-khusraw
name:
  ar: أمير خسرو الدهلوي
  en: Amir Khusraw al-Dihlawi
died: 725
prominence: 4
aliases:
  known-as:
    - أمير خسرو
  full:
    - خسرو بن محمود
  kunya:
    - أبو الحسن
  laqab:
    - يمين الدين
  nisba:
    - الدهلوي
review:
  status: model-labelled
