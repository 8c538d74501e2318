id: nizam-al-din-ahmad-suhayli
name:
  ar: نظام الدين أحمد سهيلي
  en: Nizam al-Din Ahmad Suhayli
  translit: Niẓām al-Dīn Aḥmad Suhaylī
died: 918 or 907
prominence: 2
fields:
  - poet
  - statesman
regions:
  - khurasan
ids:
  tdv: suheyli-nizameddin-ahmed
sources:
  - work: hadiyya
    at: 1/138
    for:
      - name
    says:
      died: 918
  - work: tdv
    at: suheyli-nizameddin-ahmed
    for:
      - name
    says:
      died: 918
  - work: fihrist
    at: person_f4095
    for:
      - name
review:
  status: model-labelled
