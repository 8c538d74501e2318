id: qutb-al-din-al-ishkawari
name:
  ar: قطب الدين الإشكوري
  en: Qutb al-Din al-Ishkawari
  translit: Quṭb al-Dīn al-Ishkawarī
died: 11th century
prominence: 2
tradition: twelver
fields:
  - philosopher
regions:
  - iran
aliases:
  full:
    - محمد بن علي بن عبد الوهاب
  nisba:
    - اللاهيجي
    - الديلمي
ids:
  tdv: iskeveri
sources:
  - work: tdv
    at: iskeveri
    for:
      - name
review:
  status: model-labelled
