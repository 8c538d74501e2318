id: daftardar-sari-muhammad-basha
name:
  ar: دفتردار صاري محمد باشا
  en: Daftardar Sari Muhammad Basha
  translit: Daftardār Ṣārī Muḥammad Bāshā
died: 1129
prominence: 2
fields:
  - statesman
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Defterdar Sarı Mehmed Paşa
ids:
  tdv: defterdar-sari-mehmed-pasa
sources:
  - work: tdv
    at: defterdar-sari-mehmed-pasa
    for:
      - name
      - died
review:
  status: model-labelled
