id: izzat-ali-basha
name:
  ar: عزت علي باشا
  en: Izzat Ali Basha
  translit: ʻIzzat ʻAlī Bāshā
died: 1147
prominence: 2
fields:
  - poet
  - statesman
regions:
  - anatolia
aliases:
  regional:
    - İzzet Ali Paşa
ids:
  tdv: izzet-ali-pasa
sources:
  - work: tdv
    at: izzet-ali-pasa
    for:
      - name
      - died
review:
  status: model-labelled
