id: jamal-al-din-ishaq-al-qaramani
name:
  ar: جمال الدين إسحاق القرماني
  en: Jamal al-Din Ishaq al-Qaramani
  translit: Jamāl al-Dīn Isḥāq al-Qaramānī
died: 933
prominence: 2
fields:
  - sufi
regions:
  - anatolia
aliases:
  known-as:
    - جمال خليفة
ids:
  tdv: karamani-cemaleddin-ishak
sources:
  - work: kahhala
    at: 2/236
    for:
      - name
    says:
      died: 930
  - work: hadiyya
    at: 1/202
    for:
      - name
      - died
  - work: tdv
    at: karamani-cemaleddin-ishak
    for:
      - name
      - died
review:
  status: model-labelled
