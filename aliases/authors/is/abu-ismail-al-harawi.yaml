id: abu-ismail-al-harawi
name:
  ar: أبو إسماعيل الهروي
  en: Abu Isma'il al-Harawi
  translit: Abū Ismāʻīl al-Harawī
born: 396
died: 481
prominence: 3
school: hanbali
tradition: sunni
theology: athari
fields:
  - sufi
  - traditionist
regions:
  - khurasan
aliases:
  known-as:
    - الهروي
    - عبد الله الأنصاري
    - خواجة عبد الله الأنصاري
    - پير هرات
  full:
    - عبد الله بن محمد بن علي
  kunya:
    - أبو إسماعيل
  nisba:
    - الهروي
    - الأنصاري
    - الحنبلي
  regional:
    - Pir-i Herat
ids:
  shamela: 140
  openiti: 0481AnsariHarawi
  wikidata: Q558205
  viaf: "19703891"
  tdv: herevi-hace-abdullah
sources:
  - work: kahhala
    at: 6/133
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/452
    for:
      - name
      - died
      - school
    says:
      born: 397
  - work: tdv
    at: herevi-hace-abdullah
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
