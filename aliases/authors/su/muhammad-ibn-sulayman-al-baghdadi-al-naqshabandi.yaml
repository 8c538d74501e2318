id: muhammad-ibn-sulayman-al-baghdadi-al-naqshabandi
name:
  ar: محمد بن سليمان البغدادي النقشبندي
  en: Muhammad ibn Sulayman al-Baghdadi al-Naqshabandi
  translit: Muḥammad ibn Sulaymān al-Baghdādī al-Naqshabandī
died: 1234
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - iraq
sources:
  - work: kahhala
    at: 10/48
    for:
      - name
      - died
  - work: hadiyya
    at: 2/360
    for:
      - name
      - died
review:
  status: model-labelled
