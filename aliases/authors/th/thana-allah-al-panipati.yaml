id: thana-allah-al-panipati
name:
  ar: ثناء الله الباني بتي
  en: Thana Allah al-Panipati
  translit: Thanāʼ Allāh al-Bānī Batī
born: about 1143
died: 1225
prominence: 3
school: hanafi
tradition: sunni
fields:
  - exegete
regions:
  - south-asia
teachers:
  - shah-wali-allah
aliases:
  known-as:
    - محمد ثناء الله المظهري
    - المظهري
    - القاضي ثناء الله
  full:
    - محمد ثناء الله
  nisba:
    - المظهري
    - العثماني
    - البانيبتي
    - الحنفي
  regional:
    - Qazi Sanaullah Panipati
ids:
  shamela: 1329
  openiti: 1225ThanaAllahPanipati
  tdv: senaullah-panipeti
sources:
  - work: kahhala
    at: 9/144
    for:
      - school
    says:
      died: 1216
  - work: hadiyya
    at: 2/353
    for:
      - school
    says:
      died: 1216
  - work: tdv
    at: senaullah-panipeti
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
