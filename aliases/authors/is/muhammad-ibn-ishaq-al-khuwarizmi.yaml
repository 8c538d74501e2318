id: muhammad-ibn-ishaq-al-khuwarizmi
name:
  ar: محمد بن إسحاق الخوارزمي
  en: Muhammad ibn Ishaq al-Khuwarizmi
  translit: Muḥammad ibn Isḥāq al-Khuwārizmī
died: 827
prominence: 1
school: hanafi
regions:
  - hijaz
aliases:
  full:
    - محمد بن إسحاق
  laqab:
    - شمس الدين
ids:
  openiti: 0827IbnIshaqKhwarizmi
sources:
  - work: kahhala
    at: 9/40
    for:
      - name
      - died
  - work: hadiyya
    at: 2/185
    for:
      - name
      - died
  - work: openiti
    at: 0827IbnIshaqKhwarizmi
    for:
      - name
      - died
review:
  status: model-labelled
