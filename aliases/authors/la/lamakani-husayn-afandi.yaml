id: lamakani-husayn-afandi
name:
  ar: لامكاني حسين أفندي
  en: Lamakani Husayn Afandi
  translit: Lāmakānī Ḥusayn Afandī
died: 1035
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Lâmekânî Hüseyin Efendi
ids:
  tdv: lamekani-huseyin-efendi
sources:
  - work: tdv
    at: lamekani-huseyin-efendi
    for:
      - name
      - died
review:
  status: model-labelled
