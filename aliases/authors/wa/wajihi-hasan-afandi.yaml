id: wajihi-hasan-afandi
name:
  ar: وجيهي حسن أفندي
  en: Wajihi Hasan Afandi
  translit: Wajīhī Ḥasan Afandī
died: 1071
prominence: 2
fields:
  - historian
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Vecîhî Hasan Efendi
ids:
  tdv: vecihi-hasan-efendi
sources:
  - work: tdv
    at: vecihi-hasan-efendi
    for:
      - name
      - died
review:
  status: model-labelled
