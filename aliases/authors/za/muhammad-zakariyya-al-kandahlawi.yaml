id: muhammad-zakariyya-al-kandahlawi
name:
  ar: محمد زكريا الكاندهلوي
  en: Muhammad Zakariyya al-Kandahlawi
  translit: Muḥammad Zakarīyā al-Kāndahlawī
born: 1315
died: 1402
prominence: 4
school: hanafi
tradition: sunni
fields:
  - traditionist
regions:
  - south-asia
teachers:
  - khalil-ahmad-al-saharanfuri
aliases:
  known-as:
    - زكريا الكاندهلوي
    - الكاندهلوي
    - شيخ الحديث محمد زكريا
  full:
    - محمد زكريا بن محمد يحيى
  nisba:
    - الكاندهلوي
    - المدني
    - الحنفي
ids:
  shamela: 2415
  tdv: kandehlevi-muhammed-zekeriyya
note: Hadith scholar of Saharanpur whose books of virtues are read in the Tablighi Jamaat.
sources:
  - work: takmila
    at: "483"
    for:
      - name
      - born
      - died
  - work: tdv
    at: kandehlevi-muhammed-zekeriyya
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
