id: al-wazir-al-muhallabi
name:
  ar: الوزير المهلبي
  en: al-Wazir al-Muhallabi
  translit: al-Wazīr al-Muhallabī
died: 352
prominence: 2
fields:
  - statesman
  - poet
regions:
  - iraq
aliases:
  full:
    - الحسن بن محمد بن هارون
  kunya:
    - أبو محمد
ids:
  tdv: muhellebi
sources:
  - work: hadiyya
    at: 1/270
    for:
      - name
      - died
  - work: tdv
    at: muhellebi
    for:
      - name
      - died
review:
  status: model-labelled
