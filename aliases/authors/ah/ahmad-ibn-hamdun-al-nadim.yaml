id: ahmad-ibn-hamdun-al-nadim
name:
  ar: أحمد بن حمدون النديم
  en: Ahmad ibn Hamdun al-Nadim
  translit: Aḥmad ibn Ḥamdūn al-Nadīm
died: 3rd century
prominence: 1
fields:
  - philologist
  - litterateur
regions:
  - iraq
aliases:
  full:
    - أحمد بن إبراهيم بن إسماعيل بن داود
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 1/134
    for:
      - name
    says:
      died: alive before 291
  - work: hadiyya
    at: 1/48
    for:
      - name
    says:
      died: about 241
review:
  status: model-labelled
