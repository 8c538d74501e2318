id: sad-al-din-rahai
name:
  ar: سعد الدين رهائي
  en: Sa'd al-Din Raha'i
  translit: Saʻd al-Dīn Rahāʼī
died: about 980
prominence: 1
fields:
  - poet
sources:
  - work: fihrist
    at: person_f3478
    for:
      - name
review:
  status: model-labelled
