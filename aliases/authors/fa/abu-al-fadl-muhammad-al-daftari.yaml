id: abu-al-fadl-muhammad-al-daftari
name:
  ar: أبو الفضل محمد الدفتري
  en: Abu al-Fadl Muhammad al-Daftari
  translit: Abū al-Faḍl Muḥammad al-Daftarī
died: 982
prominence: 2
fields:
  - historian
  - statesman
regions:
  - anatolia
aliases:
  regional:
    - Ebülfazl Mehmed Efendi
ids:
  tdv: ebulfazl-mehmed-efendi
sources:
  - work: tdv
    at: ebulfazl-mehmed-efendi
    for:
      - name
      - died
review:
  status: model-labelled
