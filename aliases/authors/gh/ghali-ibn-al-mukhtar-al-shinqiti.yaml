id: ghali-ibn-al-mukhtar-al-shinqiti
name:
  ar: غالي بن المختار الشنقيطي
  en: Ghali ibn al-Mukhtar al-Shinqiti
  translit: Ghālī ibn al-Mukhtār al-Shinqīṭī
died: about 1243
prominence: 1
regions:
  - west-africa
sources:
  - work: kahhala
    at: 8/37
    for:
      - name
    says:
      died: 1243
review:
  status: model-labelled
