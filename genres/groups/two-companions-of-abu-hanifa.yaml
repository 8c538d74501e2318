id: two-companions-of-abu-hanifa
name:
  ar: الصاحبان
  en: The Two Companions of Abu Hanifa
  translit: al-Sahiban
prominence: 3
members:
  authors:
    - abu-yusuf
    - muhammad-ibn-al-hasan-al-shaybani
aliases:
  known-as:
    - الصاحبين
    - صاحبا أبي حنيفة
    - al-Sahibayn
    - İmâmeyn
note: Abu Yusuf and al-Shaybani, as Hanafi jurists call them.
review:
  status: model-labelled
