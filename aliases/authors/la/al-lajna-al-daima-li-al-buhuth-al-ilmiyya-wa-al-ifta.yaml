id: al-lajna-al-daima-li-al-buhuth-al-ilmiyya-wa-al-ifta
name:
  ar: اللجنة الدائمة للبحوث العلمية والإفتاء
  en: al-Lajna al-Da'ima li-l-Buhuth al-Ilmiyya wa-l-Ifta
  translit: al-Lajnah al-Dāʼimah lil-Buḥūth al-ʻIlmīyah wa-al-Iftāʼ
prominence: 3
regions:
  - arabia
aliases:
  known-as:
    - اللجنة الدائمة
    - اللجنة الدائمة للإفتاء
  exonym:
    - Permanent Committee for Scholarly Research and Ifta
ids:
  shamela: 147
note: The official fatwa committee of Saudi Arabia.
review:
  status: model-labelled
