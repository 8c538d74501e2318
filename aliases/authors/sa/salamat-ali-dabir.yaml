id: salamat-ali-dabir
name:
  ar: سلامت علي دبير
  en: Salamat Ali Dabir
  translit: Salāmat ʻAlī Dabīr
died: 1292
prominence: 2
fields:
  - poet
regions:
  - south-asia
ids:
  tdv: debir-selamet-ali
sources:
  - work: tdv
    at: debir-selamet-ali
    for:
      - name
      - died
review:
  status: model-labelled
