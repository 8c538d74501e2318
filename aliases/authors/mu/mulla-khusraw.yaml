id: mulla-khusraw
name:
  ar: ملا خسرو
  en: Mulla Khusraw
  translit: Mullā Khusraw
died: 885
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
  - legal-theorist
regions:
  - anatolia
aliases:
  known-as:
    - منلا خسرو
  full:
    - محمد بن فرامرز بن علي
  nisba:
    - الرومي
    - الحنفي
  regional:
    - Molla Hüsrev
ids:
  shamela: 563
  openiti: 0885IbnFaramurzMullaKhusraw
  wikidata: Q12244864
  viaf: "81983793"
sources:
  - work: kahhala
    at: 11/122
    for:
      - name
      - died
  - work: hadiyya
    at: 2/211
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
