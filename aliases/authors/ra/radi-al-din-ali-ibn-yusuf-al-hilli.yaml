id: radi-al-din-ali-ibn-yusuf-al-hilli
name:
  ar: رضي الدين علي بن يوسف الحلي
  en: Radi al-Din Ali ibn Yusuf al-Hilli
died: about 710
prominence: 2
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - علي بن يوسف بن علي بن المطهر
  laqab:
    - رضي الدين
  nisba:
    - الحلي
sources:
  - work: kahhala
    at: 7/266
    for:
      - name
    says:
      died: 710
  - work: hadiyya
    at: 1/716
    for:
      - name
      - died
review:
  status: model-labelled
