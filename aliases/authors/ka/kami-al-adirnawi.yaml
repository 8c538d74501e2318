id: kami-al-adirnawi
name:
  ar: كامي الأدرنوي
  en: Kami al-Adirnawi
  translit: Kāmī al-Adirnawī
born: 1059
died: 1136
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  ism:
    - محمد
  regional:
    - Edirneli Kâmî
ids:
  tdv: kami
sources:
  - work: tdv
    at: kami
    for:
      - name
      - born
      - died
review:
  status: model-labelled
