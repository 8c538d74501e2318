id: abd-al-majid-firishtah-ughli
name:
  ar: عبد المجيد فرشته أوغلي
  en: Abd al-Majid Firishtah Ughli
  translit: ʻAbd al-Majīd Firishtah Ūghlī
died: 864
prominence: 2
regions:
  - anatolia
aliases:
  regional:
    - Firişteoğlu Abdülmecid
ids:
  tdv: firisteoglu-abdulmecid
sources:
  - work: tdv
    at: firisteoglu-abdulmecid
    for:
      - name
      - died
review:
  status: model-labelled
