id: sultan-ali-shah-al-junabadhi
name:
  ar: سلطان علي شاه الجنابذي
  en: Sultan Ali Shah al-Junabadhi
  translit: Sulṭān ʻAlī Shāh al-Junābadhī
died: 1327
prominence: 2
tradition: twelver
fields:
  - sufi
  - exegete
regions:
  - iran
sources:
  - work: openiti
    at: 1350SultanCaliShahGanabadhi
    for:
      - name
review:
  status: model-labelled
