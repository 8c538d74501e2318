id: sayf-al-din-al-isfaranki
name:
  ar: سيف الدين الإسفرنكي
  en: Sayf al-Din al-Isfaranki
  translit: Sayf al-Dīn al-Isfarankī
died: about 666
prominence: 1
fields:
  - poet
regions:
  - central-asia
sources:
  - work: fihrist
    at: person_110701627
    for:
      - name
review:
  status: model-labelled
