- kind: title
  ar:
    - الإمام
