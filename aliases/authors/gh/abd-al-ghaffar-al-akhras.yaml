id: abd-al-ghaffar-al-akhras
name:
  ar: عبد الغفار الأخرس
  en: Abd al-Ghaffar al-Akhras
  translit: ʻAbd al-Ghaffār al-Akhras
died: 1290
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - عبد الغفار بن عبد الواحد بن وهب
ids:
  openiti: 1290CabdGhaffarAkhras
sources:
  - work: kahhala
    at: 5/268
    for:
      - name
      - died
  - work: hadiyya
    at: 1/588
    for:
      - name
      - died
  - work: openiti
    at: 1290CabdGhaffarAkhras
    for:
      - name
      - died
review:
  status: model-labelled
