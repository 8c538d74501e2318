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
sources:
  - work: hadiyya
    at: 1/416
    for:
      - name
  - work: tdv
    at: seref-han
    for:
      - name
review:
  status: model-labelled
