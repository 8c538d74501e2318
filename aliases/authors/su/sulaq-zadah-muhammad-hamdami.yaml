id: sulaq-zadah-muhammad-hamdami
name:
  ar: صولاق زاده محمد همدمي
  en: Sulaq Zadah Muhammad Hamdami
  translit: Ṣūlāq Zādah Muḥammad Hamdamī
died: 1068
prominence: 2
fields:
  - historian
  - musician
regions:
  - anatolia
aliases:
  regional:
    - Solakzâde Mehmed Hemdemî
ids:
  tdv: solakzade-mehmed-hemdemi
sources:
  - work: tdv
    at: solakzade-mehmed-hemdemi
    for:
      - name
      - died
review:
  status: model-labelled
