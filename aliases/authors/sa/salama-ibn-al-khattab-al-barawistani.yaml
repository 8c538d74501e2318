id: salama-ibn-al-khattab-al-barawistani
name:
  ar: سلمة بن الخطاب البراوستاني
  en: Salama ibn al-Khattab al-Barawistani
  translit: Salamah ibn al-Khaṭṭāb al-Barāwistānī
died: 3rd century
prominence: 1
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - سلمة بن الخطاب
  kunya:
    - أبو الفضل
sources:
  - work: hadiyya
    at: 1/395
    for:
      - name
    says:
      died: 270
review:
  status: model-labelled
