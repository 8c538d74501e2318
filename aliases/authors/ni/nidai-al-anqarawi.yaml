id: nidai-al-anqarawi
name:
  ar: ندائي الأنقروي
  en: Nida'i al-Anqarawi
  translit: Nidāʼī al-Anqarawī
died: after 975
prominence: 2
fields:
  - physician
regions:
  - anatolia
aliases:
  ism:
    - محمد
  regional:
    - Nidâî
ids:
  tdv: nidai
sources:
  - work: tdv
    at: nidai
    for:
      - name
review:
  status: model-labelled
