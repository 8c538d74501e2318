id: sharaf-khan-al-bidlisi
name:
  ar: شرف خان البدليسي
  en: Sharaf Khan al-Bidlisi
died: after 1005
prominence: 2
regions:
  - anatolia
ids:
  tdv: seref-han
review:
  status: model-labelled
