id: amir-khusraw
name:
  ar: أمير خسرو الدهلوي
  en: Amir Khusraw al-Dihlawi
  translit: Amīr Khusraw al-Dihlawī
born: 651
died: 725
prominence: 4
tradition: sunni
fields:
  - poet
regions:
  - south-asia
aliases:
  known-as:
    - أمير خسرو
    - طوطي هند
  full:
    - خسرو بن محمود
  kunya:
    - أبو الحسن
  laqab:
    - يمين الدين
  nisba:
    - الدهلوي
ids:
  viaf: "76503034"
  tdv: emir-husrev-i-dihlevi
note: Persian poet and musician of Delhi, disciple of Nizam al-Din Awliya.
sources:
  - work: hadiyya
    at: 2/146
    for:
      - name
      - born
      - died
  - work: tdv
    at: emir-husrev-i-dihlevi
    for:
      - name
      - died
review:
  status: model-labelled
