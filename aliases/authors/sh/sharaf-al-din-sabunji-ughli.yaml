id: sharaf-al-din-sabunji-ughli
name:
  ar: شرف الدين صابونجي أوغلي
  en: Sharaf al-Din Sabunji Ughli
  translit: Sharaf al-Dīn Ṣābūnjī Ūghlī
died: after 873
prominence: 2
fields:
  - physician
regions:
  - anatolia
aliases:
  regional:
    - Sabuncuoğlu Şerefeddin
ids:
  tdv: sabuncuoglu-serefeddin
sources:
  - work: tdv
    at: sabuncuoglu-serefeddin
    for:
      - name
review:
  status: model-labelled
