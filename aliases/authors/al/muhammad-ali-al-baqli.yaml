id: muhammad-ali-al-baqli
name:
  ar: محمد علي البقلي
  en: Muhammad Ali al-Baqli
  translit: Muḥammad ʻAlī al-Baqlī
died: 1293
prominence: 2
fields:
  - physician
regions:
  - egypt
sources:
  - work: hadiyya
    at: 2/380
    for:
      - name
      - died
review:
  status: model-labelled
