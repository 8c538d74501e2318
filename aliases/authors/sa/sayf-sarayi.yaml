id: sayf-sarayi
name:
  ar: سيف سرايي
  en: Sayf Sarayi
died: after 796
prominence: 1
fields:
  - poet
regions:
  - egypt
aliases:
  regional:
    - Seyf-i Sarâyî
ids:
  tdv: seyf-i-sarayi
sources:
  - work: tdv
    at: seyf-i-sarayi
    for:
      - name
review:
  status: model-labelled
