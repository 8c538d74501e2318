id: al-mutayyam-al-ifriqi
name:
  ar: المتيم الإفريقي
  en: al-Mutayyam al-Ifriqi
  translit: al-Mutayyam al-Ifrīqī
died: about 400
prominence: 1
fields:
  - poet
aliases:
  full:
    - محمد بن أحمد
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 8/234
    for:
      - name
    says:
      died: 400
review:
  status: model-labelled
