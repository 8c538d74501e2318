id: majd-al-din-hamgar
name:
  ar: مجد الدين همگر
  en: Majd al-Din Hamgar
  translit: Majd al-Dīn Hamgar
died: about 686
prominence: 2
fields:
  - poet
regions:
  - iran
sources:
  - work: fihrist
    at: person_73765606
    for:
      - name
review:
  status: model-labelled
